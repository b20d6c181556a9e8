size 96 66
limb wood 36,0,1.2 36,12,1.2 + 72,4,1.2 72,12,1.2
poly red 36,6 72,9 95,60 64,65 flat -1
line -1 50,10 76,62 + 62,10 87,60
poly red 36,6 66,65 2,65 flat
poly ink 36,22 47,65 22,65
poly belly 36,20 22,65 13,62 flat -1
line gold1 36,8 63,63 + 35,8 4,63
