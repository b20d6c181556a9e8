size 28 50
limb wood 14,4,2 14,48,2.2
poly wood 1,5 27,6 26,28 2,27 flat +1
px 8,9 ...iiiih.../...ihhhg.../...ihhhg.../...ihhhg.../...ihhhg.../iiiihhhhhhg/.ihhhhhhhg./..ihhhhhg../...ihhhg.../....ihg..../.....g..... edge
