size 30 84
blob snow 26,1 17,12 13,34 14,52 21,40 27,20 flat
limb snow 18,30,.8 14,66,.8
line -1 15,24 19,26 + 24,26 20,27 + 14,38 16,39
blob blue 14,64 5,68 3,81 14,83 m -1
ball gold 14,65 6,2.6
ball ink 14,65 3.4,1.2 soft
