# The face under every race's hair. A race's file includes this first and hats.inc last.
size 16 13
anchor 8,13
@female
@male
# Hats and hoods hide these.
@female_top in female
@male_top in male
@ears
@all
grid 4,6
  sssssssss
  ssttttttt
  ssttttttt
  ssttttttt
  ssttttttt
  .sstttttt
  ..ssssss.
@open
px 7,8 wk..k/wm..m
@shut hidden
px 7,9 kk..kk
@female
px 6,10 R.....R/...r
@male
px 8,11 cc
