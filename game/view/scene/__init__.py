"""The 3D board: ground, tinted layers, tokens, the camera and the picker."""
