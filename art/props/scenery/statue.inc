size 56 112
material carved stone1 stone3 stone4 stone5 stone6 stone7
poly carved 28,30 11,32 7,92 28,92 m folds -1
poly carved 5,96 51,96 51,111 5,111 flat -1
poly carved 2,90 54,90 54,97 2,97 flat
limb carved 21,62,5.5 20,76,4.6 20,86,4 + 20,88,3 15,89,2.4 m
blob carved 28,28 16,31 17,48 16,66 28,68 m
limb carved 12,36,4.4 12,49,4 24,52,3.4 m
ball carved 12,33 8,6.4 m
limb red 28,8,2.6 31,2,3.4 40,5,3 42,14,1
blob carved 28,8 19,12 19,25 28,31 m
px 21,18 kkkkkkkkkkkkkk/.kkkkkkkkkkkk./......kk....../......kk....../......kk......
poly steel 25,58 31,58 31,84 28,91 25,84 flat
limb gold 19,58,1.7 37,58,1.7 + 28,44,2.4 28,56,1.4
ball carved 25,51 4,3.4 m
line gold1 10,103 45,103
