"""The seven resources, and the groups that the rules name."""

from typing import Literal

Material = Literal["wood", "metal", "microchip"]
Resource = Literal["meat", "water", "can", "wood", "metal", "microchip", "ammunition"]

MEAT, WATER, CAN, AMMUNITION = "meat", "water", "can", "ammunition"
SUPPLIES = (MEAT, WATER, CAN)
"""The most perishable first."""
MATERIALS = ("wood", "metal", "microchip")
GOODS = (*MATERIALS, *SUPPLIES)
"""What pressure can take."""
RESOURCES = (AMMUNITION, *GOODS)

SURVIVOR = "survivor"
"""It has an entry in the content's `resource` table for its name and art, but is not a resource."""
