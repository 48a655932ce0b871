"""`scenetalk eval`: measures any engine or provider on labelled cases."""
