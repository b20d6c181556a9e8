size 40 24
poly gold 1,23 3,15 17,15 19,23 flat
poly gold 20,23 22,15 36,15 38,23 flat
poly gold 10,15 12,7 27,7 29,15 flat
line gold3 13,8 25,8 + 4,16 9,16 + 30,16 34,16
pose steel: gold becomes steel; gold3 becomes white
