variant race human:
variant race elf: torso move 0,-1
variant race dwarf: torso move 0,2 scale 1.17,0.88
variant race halfling: torso move 0,2 scale 1,0.75
variant race orc: torso move 0,-1 scale 1.17,1
variant body athletic: athletic show
variant body slim: slim show; hand_near,cape move 1,0
variant body cuddly: cuddly show; hand_near,cape move -1,0; hand_far move 1,0

pose breathe: torso move 0,1; cape lean -0.15
anim idle 3 loop rest breathe
pose run: standing hide; cape lean 0.3
pose run1: run; stride show; figure move 0,-1; hand_near move -1,-1
pose run2: run; passing show; cape lean -0.2
pose run3: run; return show; figure move 0,-1; hand_near move 2,0; hand_far move 0,-1
anim move 10 loop run1 run2 run3 run2
pose wind: torso move -1,0; hand_far move 0,-4
pose strike: run; stride show; torso move 2,1; hand_far move 1,-1 rotate 90; slash show
pose follow: strike; slash hide; hand_far move -1,1
anim attack 14 once wind strike follow rest
pose thrust: follow; hand_far move 2,0
anim attack_thrust 14 once wind thrust follow rest
pose aim: torso move -1,0; hand_far move 2,-1; hand_near move 8,-1
pose loose: run; stride show; hand_far move 3,-1; hand_near move -1,-2
anim attack_bow 14 once aim loose loose rest
pose conjure: run; stride show; figure move 0,-1; hand_far move 1,-5; hand_near move -1,-3
anim attack_magic 14 once breathe conjure conjure rest
pose struck: standing hide; stride show; torso move -2,0; hand_far,hand_near move 0,-3; figure move -1,-1
pose reel: torso move -1,1
anim hurt 8 once struck reel
pose tuck: standing,cape hide; tucked show; torso move 0,1; hand_far move -2,0; hand_near move 2,-1; figure move 0,1
pose roll1: tuck; figure rotate 90 move -2,0
pose roll2: tuck; figure rotate 180 move 0,-4
pose roll3: tuck; figure rotate 270 move 2,0
anim dodge 14 loop tuck roll1 roll2 roll3
pose flat: figure rotate -90 move 1,4; cape hide; hand_far move -1,0 rotate 180; hand_near rotate 180
pose bounce: flat; figure move 0,-2
anim fallen 8 once struck flat bounce flat
