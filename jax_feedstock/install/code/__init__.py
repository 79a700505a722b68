"""Read the code of a project and its libraries, and choose by what it uses."""
