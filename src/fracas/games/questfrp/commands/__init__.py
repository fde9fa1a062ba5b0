"""What people can tell a fight to do. These name the rules in `combat`, and add none."""
