"""What the pages share: their frame, the visitor's state, the work queue and the figures."""

from ui.host.language import follow_visitors

follow_visitors()  # Here, since a page words its title before it draws anything.
