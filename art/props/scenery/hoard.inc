size 72 60
anchor 36,56
limb steel 55,30,2 61,11,2 flat
limb gold 56,9,1.2 66,13,1.2 + 61,10,1.3 63,4,1.6
poly wood 6,22 26,17 30,38 9,42 flat
limb gold 7,23,1.4 10,41,1.4 + 7,22,1.4 26,17,1.4
blob gold 2,53 11,41 23,32 36,22 49,30 60,40 70,53 54,57 36,58 16,57 fur
px 14,46 .ii./ihhg/.gg. edge
px 41,50 .ii./ihhg/.gg. edge
px 48,36 .ii./ihhg/.gg. edge
px 27,37 .ii./ihhg/.gg. edge
px 58,50 .ii./ihhg/.gg. edge
blob red 36,10 28,13 27,22 36,23 m
poly gold 24,9 30,17 36,6 42,17 48,9 46,27 26,27 flat +1
px 28,21 .r....nz....r./rRq..nzzn..rRq/.q....nn....q.
px 35,3 iw/hi
px 21,47 .RRr./RwRrq/.rrq./..q.. edge
px 49,43 .zzy./zwzyo/.yyo./..o.. edge
px 35,41 .YX./YwXx/.Xx. edge
px 31,51 .TU./TwUu/.Uu. edge
