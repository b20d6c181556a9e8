# For a monster that walks on the groups lead and rear.
include fighting.inc

pose stride: lead move -4,0; rear move 3,0; body move -1,1 rotate -3
pose lift_rear: rear move -2,-4; body move -1,-1 rotate -2; stir
pose cross: lead move 4,0; rear move -5,0; body move -1,1 rotate -3; stir; stir
pose lift_lead: lead move 0,-4; body move -1,-1 rotate -2; stir

anim move 9 loop stride lift_rear cross lift_lead
