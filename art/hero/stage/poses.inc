@sparks in hand_far hidden
px 63,26 ..z../..w../zwwwz/..w../..z.. bare
px 66,44 .z./zwz/.z. bare
px 60,56 z bare
@arrow in hand_far hidden
limb leather 36,44,0.8 63,44,0.8 +1
poly steel 62,41 69,44 62,47 +1
@flare in hand_far hidden
px 66,20 ...z.../...w.../..zwz../zwwwwwz/..zwz../...w.../...z... bare
px 74,40 ..z../..w../zwwwz/..w../..z.. bare
px 64,56 .z./zwz/.z. bare

variant race human:
variant race elf: all scale 0.92,1.1
variant race dwarf: all scale 1.14,0.68; arms,legs thicken 1.15
variant race halfling: all scale 0.8,0.6; arms,legs thicken 1.1; bare_skin becomes tan
  boot_far,boot_near hide; toes_far,toes_near show
variant race orc: all scale 1.16,1.08; arms thicken 1.15; bare_skin becomes orc
variant body athletic: chest scale 1.1,1; arms thicken 1.1
variant body slim: chest,waist scale 0.76,1; arms,legs thicken 0.74; boot_far,boot_near scale 0.82,1
variant body cuddly: chest scale 1.22,1; waist scale 1.4,1; arms,legs thicken 1.22
  trim_front hide; round_front show; hand_far,elbow_far move 2,0; hand_near,elbow_near move -2,0

pose ready: hand_far rotate 25; hand_near rotate -35
pose sway1: cape_tip move 1,1; hips move 0,1
pose sway2: cape_tip move 3,2; hips move 0,2; knee_far move 1,1; knee_near move -1,1
pose sway3: cape_tip move 1,-1; hips move 0,1
pose idle2: ready; sway1; hand_far,hand_near move 0,-1
pose idle3: ready; sway2
pose idle4: ready; sway3; hand_far,hand_near move 0,1
anim idle 5 loop ready idle2 idle3 idle4

pose grip: hand_far move -4,2 rotate 32; hand_near move 29,2; elbow_near move 11,5
pose grip2: grip; sway1
pose grip3: grip; sway2
pose grip4: grip; sway3
anim idle_heavy 5 loop grip grip2 grip3 grip4

pose level: hand_near rotate -35; hand_far move 2,-1 rotate 14
pose level2: level; sway1
pose level3: level; sway2
pose level4: level; sway3
anim idle_bow 5 loop level level2 level3 level4
anim idle_magic 5 loop level level2 level3 level4

pose run: torso rotate 8; hand_far rotate 22; hand_near rotate -55; cape_tip move -4,-5
pose run1: run; hips move 1,0; foot_far move 5,-2 rotate -20; knee_far move 3,-2; foot_near move -4,-4 rotate 40
  hand_near move 9,1; elbow_near move 3,2; hand_far move -3,2
pose run2: run; hips move 1,2; foot_far move -6,0; knee_far move -1,1; foot_near move 3,-8 rotate 55
  knee_near move 7,0; hand_near move 4,1; cape_tip move 0,-3
pose run3: run; hips move 1,-2; foot_far move -19,-3 rotate 35; knee_far move -11,0; foot_near move 19,-7 rotate -15
  knee_near move 16,-5; hand_near move -2,-3; hand_far move 1,-2; cape_tip move 0,3
pose run4: run; hips move 1,0; foot_far move -23,-5 rotate 45; knee_far move -14,0
  foot_near move 23,-2 rotate -20; knee_near move 16,-2; hand_near move -3,-4; hand_far move 1,-3
pose run5: run; hips move 1,2; foot_far move -18,-8 rotate 55; knee_far move -8,0; foot_near move 14,0
  knee_near move 14,1; hand_near move 2,0; cape_tip move 0,-3
pose run6: run; hips move 1,-2; foot_far move -2,-6; knee_far move 2,-5; foot_near move 2,-3 rotate 35
  knee_near move 4,0; hand_near move 7,1; elbow_near move 2,1; hand_far move -2,1; cape_tip move 0,3
anim move 11 loop run1 run2 run3 run4 run5 run6

pose coil: hips move -4,2; torso rotate -10; knee_near move -3,0; knee_far move -2,0; cape_tip move 5,0
pose lunge: hips move 8,4; torso rotate 14; foot_far move 11,0; knee_far move 13,1; knee_near move 4,3
  foot_near move -2,-1 rotate 22; cape_tip move -5,-7
pose wind: coil; hand_far move 5,-22 rotate -12; elbow_far move 4,-11; hand_near move 10,-1 rotate -40
pose cut: lunge; hand_far move 3,-8 rotate 50; elbow_far move 2,-7; hand_near move -3,-4 rotate -80; slash show
pose follow: lunge; hand_far move -1,2 rotate 96; elbow_far move 0,-2; hand_near move -3,-6 rotate -70
  slash_end show; cape_tip move 2,-3
pose recover: hips move 3,2; torso rotate 5; foot_far move 5,-1; knee_far move 5,0; hand_far rotate 55
  hand_near rotate -45
anim attack 12 once wind wind cut follow follow recover ready

pose heave: coil; hand_far move 3,-15; elbow_far move 4,-7; hand_near move 37,-13; elbow_near move 17,-2
pose smash: lunge; hand_far move -2,-6 rotate 50; elbow_far move 0,-4; hand_near move 29,-8; elbow_near move 15,0
  slash show
pose buried: lunge; hips move 0,2; hand_far move -4,-3 rotate 78; hand_near move 27,-8; elbow_near move 14,0
  slash_end show
anim attack_heavy 12 once heave heave smash buried buried recover grip

pose draw_back: coil; hand_far move -9,2 rotate 100; elbow_far move -6,1; hand_near move 2,-3 rotate -30
pose stab: lunge; hand_far move 4,-12 rotate 76; elbow_far move 2,-9; hand_near move -4,-5 rotate -80
pose stab_fast: stab; streak show; hand_far move 2,0
anim attack_thrust 12 once draw_back draw_back stab_fast stab stab recover ready

pose nock: hand_far move 5,-5; elbow_far move 3,-6; hand_near move 32,-11; elbow_near move 14,-1
pose aim: arrow show; hips move -2,1; hand_far move 8,-6; elbow_far move 4,-7; hand_near move 20,-11; elbow_near move 0,-5
pose loose: hips move -3,1; hand_far move 9,-7; elbow_far move 5,-8; hand_near move -2,-16; elbow_near move -3,-3
  streak show move 10,0; cape_tip move -3,-4
anim attack_bow 12 once nock aim loose loose nock level

pose gather: coil; hand_far move -2,-3 rotate 10; hand_near move 16,-6 rotate -30; elbow_near move 3,3; sparks show
pose raise: hips move 1,-2; torso rotate -4; hand_far move 5,-17 rotate 15; elbow_far move 4,-10; flare show
  hand_near move -6,-12 rotate -35; elbow_near move -2,-3; cape_tip move -4,-9; foot_near move 1,-1 rotate 20
pose raise2: raise; flare hide; sparks show; cape_tip move 1,3
pose release: lunge; hand_far move 4,-12 rotate 30; elbow_far move 2,-9; hand_near move -4,-6 rotate -70; flare show
anim cast 9 once gather raise raise2 release release level
anim attack_magic 12 once gather gather release release release recover level

pose brace: hips move -2,3; knee_far move 1,1; knee_near move -3,1; hand_far move -1,-2 rotate 5
  hand_near move 18,-5 rotate 20; elbow_near move 5,4
pose guard: hips move -4,6; torso rotate 6; knee_far move 1,2; knee_near move -5,3; foot_near move -3,0
  hand_far move 1,-6 rotate -8; hand_near move 27,-8 rotate 40; elbow_near move 12,3; cape_tip move 0,-4
anim defend 10 once brace guard

pose struck: hips move -6,0; torso rotate -20; foot_far move 0,-5 rotate -30; knee_far move -1,-4
  knee_near move -3,0; hand_far move 2,-6 rotate 55; hand_near move -4,-8 rotate -50; cape_tip move 8,-4
pose reel: hips move -4,3; torso rotate -8; knee_near move -3,1; hand_far move -1,3 rotate 55; hand_near rotate -55
anim hurt 9 once struck struck reel

pose topple: struck; figure rotate -22 move -2,3
pose flat: figure rotate -90 move 6,15; cape hide; foot_near move 7,0; knee_near move 7,0; foot_far move -9,0
  knee_far move -1,0; hand_far move -9,7 rotate 195; elbow_far move -3,0; hand_near move 10,3 rotate 180
  elbow_near move 6,0
pose bounce: flat; figure move 0,-3; foot_far move 7,-2
anim fallen 8 once struck topple flat bounce flat

pose crouch: ready; hips move 0,5; knee_far move 3,2; knee_near move -3,2; hand_far move 0,-3
pose cheer: hand_far move 3,-22 rotate 10; elbow_far move 4,-12; hand_near move 7,0 rotate -50; elbow_near move -4,0
  cape_tip move -3,-4
pose leap: cheer; figure move 0,-8; foot_near move 0,-5 rotate 45; foot_far move -3,-4 rotate 15
  knee_far move 2,-4; cape_tip move 5,5
pose cheer2: cheer; hips move 0,1; cape_tip move -1,-3; sparks show
anim victory 7 loop crouch leap leap cheer cheer2 cheer cheer2 cheer cheer2
