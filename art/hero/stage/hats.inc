@hood
blob cloak 22,30 20,18 24,8 35,5 46,9 51,18 47,17 39,13 30,16 26,23 26,33
line gold1 47,16 39,12 30,15 25,23 25,30
@hat hidden
@hat_tip in hat pivot 31,2
@hat
blob robe 22,14 25,3 27,-5 19,-7@hat_tip 12,-2@hat_tip 17,-11@hat_tip 30,-11 38,-2 45,12 34,16
poly gold 18,9 34,9 48,6 48,18 18,18 paint
px 31,0 ..h../.hih./hiiih/.h.h.
blob robe 11,21 19,15 34,13 48,11 57,13 50,17 36,18 22,21
px 36,8 .hh./hzyg/hyog/.gg.
@hat_tip
ball gold 12,0 2,2 +1
@all

variant sex female: complexion; male,calm_male hide
variant sex male: complexion; female,calm_female hide
variant class warrior:
variant class mage: hat show; female_top,male_top hide
variant class rogue: hood show; female_top,male_top,female_tail hide

pose drift: female_tail rotate -6; hat_tip rotate -8
pose blink: calm hide; shut show
pose fierce: calm hide; fierce show; female_tail rotate 28; hat_tip rotate 20
pose pained: calm hide; pained show; female_tail rotate 14; hat rotate -10 move 1,-3
pose glad: calm hide; glad show; female_tail rotate 10
pose glad2: glad; drift
pose down: blink; female_tail rotate 125 move 4,0; hat move 12,-12 rotate -10
pose wind: female_tail rotate 22; hat_tip rotate 16
pose wind2: female_tail rotate 34; hat_tip rotate 26
anim idle 5 loop rest rest drift drift rest rest drift drift rest rest drift drift rest blink drift drift
anim move 5.5 loop wind wind2
anim attack 1 once fierce
anim cast 4.5 once blink fierce
anim defend 1 once fierce
anim hurt 1 once pained
anim fallen 4 once pained down
anim victory 3.5 loop glad glad2
