# Halflings go barefoot.
@toes_far
blob bare_skin 41,69 47,69 49,73 57,74 57,79 40,79
px 43,73 b.b/.bb
@toes_near
blob bare_skin 20,69 26,69 28,73 34,75 33,79 18,79
px 22,73 b.b/.bb
