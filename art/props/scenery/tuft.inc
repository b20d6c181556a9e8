size 8 5
outline off
grid 0,0 ..x...../..x..X../x.V..x.x/V.xV.x.V/.VVVxVV.
