"""The GRU: large products before and after, and a recurrence that is launched per step or stays on the chip."""
