import convlib


def test_every_registered_solver_is_listed(cli):
    listed = cli("solvers", "--json").document
    assert [entry["name"] for entry in listed] == [solver.name for solver in convlib.all_solvers()]
    assert all(list(entry) == ["name", "device", "operations", "deterministic", "dynamic"] for entry in listed)


def test_the_table_can_keep_to_one_device(cli):
    names = [line.split()[0] for line in cli("solvers", "--device", "cpu").stdout.splitlines()[1:]]
    assert names == [solver.name for solver in convlib.all_solvers() if solver.device == "cpu"]
