"""From any biped's joints, units and axes to the 23 XSens segments, standing on the floor."""
