! The simulation of pendulums.cpp.
program pendulums
    use iso_fortran_env, only: int64, real64
    implicit none
    integer, parameter :: count = 64, steps = 40
    real(real64), parameter :: dt = 0.125_real64
    real(real64) :: angle(count), speed(count), drag(count), time, drive
    integer(int64) :: digest
    integer :: i, step

    do i = 1, count
        angle(i) = log(1.0_real64 + i)
    end do
    speed = 0
    do step = 0, steps - 1
        time = step * dt
        drive = cos(0.67_real64 * time) * exp(-0.01_real64 * time)
        drag = 0.2_real64 * tanh(speed) * (1 + speed * speed)**0.7_real64
        speed = speed + dt * (drive - sin(angle) - drag)
        angle = angle + dt * speed
    end do
    digest = 0
    do i = 1, count
        digest = ieor(ishftc(digest, 7), transfer(angle(i), digest))
    end do
    print '(z16.16)', digest
end program
