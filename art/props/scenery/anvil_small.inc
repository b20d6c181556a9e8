size 16 20
grid 0,0
  ....777777777776
  6777766666666665
  .556655555555554
  ...455544444433.
  ......44433.....
  .....5544332....
  ddd5665544433dcc
  ddd4444333322ccb
  cddddddddddcccbb
  cbbbbbbbbbbbbbba
  cdcbcdcbccbcbbba
  5665544444333322
  cdcbcdcbccbcbbba
  cdcbcccbccbcbbba
  .ccbcccbcbbbbaa.
