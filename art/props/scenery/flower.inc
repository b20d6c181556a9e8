size 7 7
outline off
grid 0,0 .7...../7i7..../.7...6./.x..6h6/.xV..6./Vx..Vx./.VV.VV.
