size 6 4
anchor 0,0
outline off
grid 0,0 Vxx../VxXx./vVxxV/.vvv.
