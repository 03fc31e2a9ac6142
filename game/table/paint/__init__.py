"""Pictures: values that know how to paint themselves at any density."""
