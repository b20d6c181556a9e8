size 60 70
poly wood 2,6 58,6 58,69 2,69 flat
poly wood1 6,10 54,10 54,65 6,65
ball moss 13,22 4,4 + 24,22 4,4 + 47,22 4,4 + 13,41 4,4 + 36,41 4,4 + 24,59 4,4 + 47,59 4,4 +1
ball red 36,22 4,4 + 47,41 4,4 + 13,59 4,4 + 36,59 4,4
px 12,21 ts/sd m
px 23,21 ts/sd m
px 12,40 ts/sd m
px 35,40 ts/sd
px 12,58 ts/sd m
px 23,58 ts/sd m
limb wood 4,28,2 56,28,2 + 4,47,2 56,47,2 + 4,66,2.4 56,66,2.4 flat
poly wood 0,3 60,3 58,9 2,9 flat +1
