size 24 28
blob blue 12,6 6,9 2,16 7,26 12,27 m
limb gold 2,15,1 12,18,1 m paint
ball blue 12,6 7,3.6
ball ink 12,6 4.5,1.6 soft
