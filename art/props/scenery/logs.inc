size 44 18
limb wood 8,13,3 34,5,3 + 10,5,3 36,13,3
ball iron 4,13 4,3.4 + 13,15 5,3 m +1
ball iron 22,16 4,2.6 +1
