size 16 22
poly slate 1,9 15,9 15,21 1,21 flat -1
line -2 2,15 14,15
poly slate 0,1 16,1 16,11 0,11 flat
px 6,4 .ih./ihhg/.gg. edge
