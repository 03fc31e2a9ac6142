"""Out Alive: lost hikers race to make camp and signal the helicopter. `turns` is the place to start."""
