"""What the board and the interface are both drawn with: meshes, one atlas, fonts and the theme."""
