size 64 66
poly wood 4,65 10,48 32,48 32,65 m flat -1
ball wood 32,30 30,29 flat
ball iron 32,30 27,26 flat +1 soft
ball wood 32,30 24,23 flat
line -2 16,14 16,46 + 24,9 24,51 m
line -2 32,8 32,52
line -1 20,20 20,30 + 37,12 37,20 + 44,30 44,40
limb wood 10,28,3 54,28,3 flat
px 13,27 6 m
limb gold 32,40,2.6 32,47,1.6 + 28,38,1 36,38,1
