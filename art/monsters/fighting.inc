# The animations that every monster has, built from what its own file declares:
#   groups  body, head, eyes, wince (shut eyes), smear (the trail of a blow), glint (a warning spark)
#   poses   stir (half of its idle fidget), raised (about to strike), swung (the blow landed)

pose sink: stir; body move 0,1
pose low: sink; stir; head move 0,1
pose rise: stir; head move 0,1
pose tremble: raised; body move 1,1; stir
pose gleam: raised; glint show
pose strike: swung; smear show; all move -9,0
pose follow: swung; stir; body move 0,1; all move -11,0
pose recover: low; all move -4,0
pose reel: eyes hide; wince show; stir; body rotate 4; head move 1,0; all move 3,0
pose flinch: reel; stir; stir; body rotate 7; head rotate 6; all move 3,0

anim idle 5 loop rest sink low rise
anim attack 12 once raised strike follow follow recover
anim hurt 10 once flinch flinch reel rise
anim windup 8 loop raised tremble gleam tremble
