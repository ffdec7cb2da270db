"""Which build of the engine is running."""

from rescapes.core.primitives import bits

COMPILED = not bits.__file__.endswith(".py")
