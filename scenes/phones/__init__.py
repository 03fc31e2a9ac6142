"""The big screen's side of phones as seats: inviting guests, and seating them."""
