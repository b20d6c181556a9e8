# The timing shared by the small enemies. Each defines these poses before including it.
anim idle 3 loop rest breathe
anim move 10 loop step rest stride breathe
anim attack 10 once ready ready strike strike rest
anim hurt 10 once flinch flinch rest
