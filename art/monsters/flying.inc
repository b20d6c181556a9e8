# For a monster that hovers above its anchor.
include fighting.inc

pose swoop: body rotate -9
pose beat: swoop; stir; body move 0,-1
pose soar: beat; stir; body move 0,-3
pose glide: beat; body move 0,-2

anim move 10 loop swoop beat soar glide
