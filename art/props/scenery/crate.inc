size 34 38
poly wood 1,1 33,1 33,12 1,12 flat +1
line -1 2,4 31,4 + 2,8 31,8
poly wood 1,12 33,12 33,37 1,37 flat
poly wood 6,17 28,17 28,33 6,33 flat -1
limb wood 7,32,2 27,18,2 flat
px 3,14 6 m
px 3,34 5 m
