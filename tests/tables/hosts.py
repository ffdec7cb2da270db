import pytest

# The static site has one person, so no guest and no token to check.
on_the_server = pytest.mark.parametrize("client", ["server"], indirect=True)
