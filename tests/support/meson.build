c_suites += {'support': {'rng': files('test_rng.c')}}
