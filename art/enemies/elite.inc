# The gait and timing shared by elites on legs. Each defines ready and strike before including it.
pose breathe: body move 0,1; arm move 0,-1
pose step: near move 3,-2; far move -2,0; body move 0,-1; arm rotate -7
pose stride: near move -2,0; far move 3,-2; body move 0,-1; arm rotate 7
pose flinch: wince show; body rotate -10 move -1,1; head move -1,0; arm rotate -15
anim idle 2.5 loop rest breathe
anim move 7 loop step rest stride breathe
anim attack 10 once ready ready strike strike rest
anim hurt 10 once flinch flinch rest
