"""Everything that Panda3D draws. The view plays events back and holds no rules."""
