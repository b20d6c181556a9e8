size 64 54
poly glow 16,20 14,6 20,1 25,8 27,20 flat -1
poly violet 27,20 31,4 38,2 41,10 38,20 flat +1
poly glow 39,20 46,8 52,9 52,20 flat -1
poly wood 5,19 59,19 54,44 10,44 flat
line -2 7,27 56,27 + 9,35 55,35
limb iron 4,19,2.2 32,19,2.2 + 8,21,2 12,43,2 m +1 flat
ball iron 20,45 8,8 m flat +1
ball iron 20,45 4,4 m -1
