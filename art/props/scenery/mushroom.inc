size 80 100
material cap blue1 blue2 cyan1 cyan2 cyan3 white
material bloom stone1 violet1 violet2 violet3 marble6 white
material stalk stone1 stone3 moon3 moon4 stone6 stone7
limb stalk 40,30,8 34,54,5.5 38,78,7 42,92,9 + 41,96,4 30,98,2 + 42,96,4 54,98,2
line -1 35,44 33,58 35,72 + 40,74 45,92 + 35,84 36,94
ball cap 40,34 36,9 flat -2
line cyan2 40,34 12,36 + 40,34 22,39 + 40,34 33,40 m
blob cap 40,2 22,6 7,19 2,32 18,32 40,30 m
ball glow 24,14 5,3.4 + 46,9 4,2.4 + 57,21 6,3.6 + 36,22 3.4,2.4 + 12,26 3,2 + 70,27 2,1.6 paint +1
pose violet: cap becomes bloom; glow becomes snow; cyan2 becomes violet3
