size 5 5
anchor 2,10
outline off
@small
px 1,1 .z./zwz/.z.
@large hidden
px 0,0 ..z../..w../zwwwz/..w../..z..
pose wide: small hide; large show
