# What has threads and needs no other program of ours, so that ThreadSanitizer has little to build.
mythtrail_tests(thread_tests USES mythtrail_fake_ports mythtrail_posix)
