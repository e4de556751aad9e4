# What the host runs in place of a watched solution. As a module, the probe stays loaded.
__import__("gridsim_probe").run(globals())
