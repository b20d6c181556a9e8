# The skeleton and legs of every class. The game hangs the head, hands and weapons on its points.
size 20 12
anchor 10,12
@figure pivot 10,3
@standing in figure
grid 6,6
  .54..43.
  .54..43.
  .54..43.
  .dc..cb.
  .dcc.cbb
  .cbb.bbb
@stride in figure hidden
grid 4,6
  ...43.32....
  ...43.332...
  ..443..32.b.
  dc43...cbbb.
  dcb.....bb..
  .b..........
@passing in figure hidden
grid 6,6
  ..4332..
  ..4332..
  .cb43...
  .bbdc...
  ...dcc..
  ...cbb..
@return in figure hidden
grid 4,6
  ...32.43....
  ...32.443...
  ..332..43.c.
  cb32...dccb.
  cbb.....cb..
  .b..........
@tucked in figure hidden
grid 8,6 .4443./.43dcc/...cbb
@torso in figure pivot 10,8
point neck 10,0
point crown 10,-20
@cape in torso pivot 7,0
@athletic in torso hidden
@slim in torso hidden
@cuddly in torso hidden
@hand_far in torso pivot 18,4
point right 18,4
point right_tip 18,-16
@hand_near in torso pivot 3,5
point left 3,5
point left_tip 3,-15
@slash in figure hidden
grid 19,-8 bare
  zww......
  ..zww....
  ...zwww..
  ....zwww.
  .....zww.
  .....zwww
  ......zww
  ......zww
  ......zww
  ......zw.
