"""Out Alive: lost hikers race to make camp and signal the helicopter. Start reading at `rounds`."""
