# The skeleton that every class is drawn on. The game hangs the head, hands and weapons on its points.
size 76 80
anchor 35,80
material bare_skin wood2 wood3 skin1 skin2 skin2 white
material tan wood1 wood3 wood4 skin1 skin2 skin2
material orc green1 green2 green3 green4 green5 green5
material leather ink wood2 wood3 wood4 skin1 skin2
material trail white cyan2 cyan3 white white white
@figure pivot 35,56
@legs in figure
@knee_far in legs
@knee_near in legs
@foot_far in legs pivot 44,76
@foot_near in legs pivot 23,76
@boot_far in foot_far
@boot_near in foot_near
@toes_far in foot_far hidden
@toes_near in foot_near hidden
@hips in figure pivot 35,55
@waist in hips pivot 35,55
@torso in hips pivot 35,54
point neck 36,35
point crown 36,5
@cape in torso pivot 30,36
@cape_tip in cape
@chest in torso pivot 35,45
@trim_front in chest
@round_front in chest hidden
@arms in torso
@elbow_far in arms
@elbow_near in arms
@hand_far in arms pivot 55,46
point right 55,46
point right_tip 55,6
@hand_near in arms pivot 18,52
point left 18,52
point left_tip 18,12
@slash in figure hidden
blob trail 58,-2 84,4 104,24 110,48 102,70 101,46 93,25 78,9 bare
@slash_end in figure hidden
blob trail 104,30 109,48 106,64 98,76 103,62 106,47 bare
@streak in figure hidden
poly trail 62,34 100,37 62,36 + 68,50 104,47 68,48 bare
