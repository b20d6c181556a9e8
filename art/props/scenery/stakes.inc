# Iron spikes that rise to bar a doorway, one tile at a time.
size 16 28
@across
grid 2,6 .w../.76./7765/7654/.65./.65./.65./.65./.65./.65./.65./.65./.65./.65./.65./.54./5443/4332
grid 10,6 .w../.76./7765/7654/.65./.65./.65./.65./.65./.65./.65./.65./.65./.65./.65./.54./5443/4332
px 0,14 hhhihhhhhhhihhhh/gggggggggggggggg edge
@along hidden
grid 2,3 .w../.76./7765/7654/.65./.65./.65./hihg/.65./.65./.65./.65./.54./5443/4332
grid 10,11 .w../.76./7765/7654/.65./.65./.65./hihg/.65./.65./.65./.65./.54./5443/4332
pose along: across hide; along show
