# Materials for the encounters of the forge and the throne, and for those who are met again.
include ../monsters/materials.inc
material paper wood2 ember3 paper1 paper2 paper3 white
material linen stone2 stone5 stone7 white white white
material brass wood1 wood3 wood4 gold1 gold2 gold3
material ochre wood2 wood3 gold1 gold2 gold3 white
material soot ink basalt2 basalt3 basalt4 basalt5 basalt6
material grime wood1 rust4 skin1 skin2 skin2 skin2
material ginger wood1 wood3 lava lava skin1 skin2
material ember red2 red3 lava lava gold1 gold2
material denim ink blue1 blue2 blue3 moon4 stone7
material baize green1 green2 green3 green4 green5 white
material steam stone5 stone5 stone6 stone7 white white
material imp red1 red3 red3 red4 red4 skin1
material sack wood1 rust3 rust4 paper1 paper2 paper3
